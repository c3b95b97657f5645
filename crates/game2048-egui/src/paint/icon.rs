//! Icons, drawn as lines so that they are sharp at any scale.

use std::f32::consts::PI;

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, emath::Rot2, vec2};
use game2048_session::view::Icon;

/// Points along a circle, with angles in half-turns clockwise from the right.
fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<[f32; 2]> {
    let angles = (0..=16).map(|step| PI * (from + (to - from) * step as f32 / 16.0));
    angles.map(|angle| (centre + radius * Vec2::angled(angle)).into()).collect()
}

/// Its lines, in a square from -1 to 1.
fn outline(icon: Icon) -> Vec<Vec<Vec2>> {
    let mapped = |lines: &[&[[f32; 2]]], map: &dyn Fn(Vec2) -> Vec2| {
        lines.iter().map(|line| line.iter().map(Vec2::from).map(map).collect()).collect()
    };
    let lines = |lines: &[&[[f32; 2]]]| mapped(lines, &|point| point);
    match icon {
        Icon::Arrow(direction) => mapped(
            &[&[[0.0, 0.85], [0.0, -0.85]], &[[-0.7, -0.15], [0.0, -0.85], [0.7, -0.15]]],
            &|point| Rot2::from_angle(f32::from(direction as u8) * PI / 2.0) * point,
        ),
        Icon::Bulb => {
            let glass = arc(vec2(0.0, -0.3), 0.68, 0.72, 2.28);
            let bulb = [&[[-0.3, 0.55]], &glass[..], &[[0.3, 0.55], [-0.3, 0.55]]].concat();
            lines(&[&bulb, &[[-0.22, 0.95], [0.22, 0.95]]])
        }
        Icon::Chart => lines(&[
            &[[-0.9, -0.8], [-0.9, 0.8], [0.9, 0.8]],
            &[[-0.45, 0.3], [-0.05, -0.3], [0.35, 0.1], [0.85, -0.6]],
        ]),
        Icon::Back => lines(&[&[[0.35, -0.75], [-0.4, 0.0], [0.35, 0.75]]]),
        Icon::Forward => lines(&[&[[-0.35, -0.75], [0.4, 0.0], [-0.35, 0.75]]]),
        Icon::Close => lines(&[&[[-0.65, -0.65], [0.65, 0.65]], &[[0.65, -0.65], [-0.65, 0.65]]]),
        Icon::Edit => lines(&[
            &[[-0.85, 0.85], [-0.7, 0.25], [0.4, -0.85], [0.85, -0.4], [-0.25, 0.7], [-0.85, 0.85]],
            &[[0.1, -0.55], [0.55, -0.1]],
        ]),
        Icon::Erase => lines(&[
            &[[-0.8, -0.5], [0.8, -0.5]],
            &[[-0.55, -0.5], [-0.45, 0.85], [0.45, 0.85], [0.55, -0.5]],
            &[[-0.25, -0.9], [0.25, -0.9]],
        ]),
        Icon::Menu => lines(&[
            &[[-0.85, -0.65], [0.85, -0.65]],
            &[[-0.85, 0.0], [0.85, 0.0]],
            &[[-0.85, 0.65], [0.85, 0.65]],
        ]),
        Icon::Pause => lines(&[&[[-0.4, -0.75], [-0.4, 0.75]], &[[0.4, -0.75], [0.4, 0.75]]]),
        Icon::Play => lines(&[&[[-0.55, -0.8], [0.8, 0.0], [-0.55, 0.8], [-0.55, -0.8]]]),
        Icon::Plus => lines(&[&[[-0.8, 0.0], [0.8, 0.0]], &[[0.0, -0.8], [0.0, 0.8]]]),
        Icon::Undo | Icon::Redo => {
            let bend = arc(vec2(0.3, 0.23), 0.58, -0.5, 0.5);
            let shaft = [&[[-0.85, -0.35]], &bend[..], &[[-0.3, 0.81]]].concat();
            let head = [[-0.35, -0.85], [-0.85, -0.35], [-0.35, 0.15]];
            let flip = vec2(if icon == Icon::Redo { -1.0 } else { 1.0 }, 1.0);
            mapped(&[&shaft, &head], &|point| flip * point)
        }
        _ => Vec::new(),
    }
}

pub(super) fn paint(icon: Icon, painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    paint_lines(icon, painter, centre, radius, Stroke::new(radius * 0.21, ink));
}

/// To go with bold text.
pub(super) fn paint_bold(icon: Icon, painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    paint_lines(icon, painter, centre, radius, Stroke::new(radius * 0.33, ink));
}

fn paint_lines(icon: Icon, painter: &Painter, centre: Pos2, radius: f32, stroke: Stroke) {
    for line in outline(icon) {
        let points: Vec<_> = line.into_iter().map(|point| centre + point * radius).collect();
        for &end in points.first().into_iter().chain(points.last()) {
            painter.circle_filled(end, stroke.width / 2.0, stroke.color);
        }
        painter.add(Shape::line(points, stroke));
    }
}
