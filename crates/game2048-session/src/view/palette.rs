//! The colours of each theme, shared by the window and the terminal.

use game2048_core::Tile;

use super::card::Tone;
use crate::profile::Theme;

/// Red, green and blue in sRGB.
pub type Rgb = [u8; 3];

const fn rgb(hex: u32) -> Rgb {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Whether the page is dark.
    pub is_dark: bool,
    /// Behind everything.
    pub page: Rgb,
    /// A card, and a plain button.
    pub card: Rgb,
    /// The track of a bar or of a choice, and what is under the pointer or selected in a list.
    pub control: Rgb,
    /// The edge of a card.
    pub line: Rgb,
    /// Between the cells.
    pub board: Rgb,
    /// An empty cell.
    pub cell: Rgb,
    /// Text on the page, a card or a control. It is also the main button, whose text takes the
    /// page's colour.
    pub text: Rgb,
    /// Text that matters less.
    pub faint: Rgb,
    /// Links, charts and the selected cell.
    pub accent: Rgb,
    /// A good move, an inaccuracy, a mistake and a blunder.
    verdicts: [Rgb; 4],
    /// A record, as text. As a fill, it is the 2048's colour.
    gold: Rgb,
    /// The tiles from 2 to 131072, and then all larger ones.
    tiles: [u32; 18],
    /// The light and the dark numerals.
    inks: [Rgb; 2],
    /// The least contrast at which light numerals are preferred.
    light_ink_contrast: u8,
}

const LIGHT: Palette = Palette {
    is_dark: false,
    page: rgb(0xfaf7f0),
    card: rgb(0xffffff),
    control: rgb(0xf0e9dc),
    line: rgb(0xe6dfd2),
    board: rgb(0xb3a392),
    cell: rgb(0xc9bcac),
    text: rgb(0x3e372e),
    faint: rgb(0x726557),
    accent: rgb(0x3862b8),
    verdicts: [rgb(0x287a4e), rgb(0x967000), rgb(0xcc5500), rgb(0xbb2230)],
    gold: rgb(0x966c00),
    tiles: [
        0xf3ece2, 0xeedbb2, 0xf4b57c, 0xe0752a, 0xdf594b, 0xbf3d57, 0xa8538d, 0x7d5bb5, 0x4f74c4,
        0x22948a, 0xffc81a, 0x3f9142, 0x1b6584, 0x303a78, 0x5a2660, 0x851f30, 0x4a3416, 0x1f1e22,
    ],
    inks: [rgb(0xffffff), rgb(0x4a3f33)],
    light_ink_contrast: 3,
};

const DARK: Palette = Palette {
    is_dark: true,
    page: rgb(0x191b21),
    card: rgb(0x23262e),
    control: rgb(0x323642),
    line: rgb(0x353945),
    board: rgb(0x262932),
    cell: rgb(0x323642),
    text: rgb(0xebe8e1),
    faint: rgb(0xa3a7b3),
    accent: rgb(0x8fb2ff),
    verdicts: [rgb(0x5fcf8f), rgb(0xe0c250), rgb(0xff9c4a), rgb(0xff7580)],
    gold: rgb(0xffc81a),
    tiles: {
        let mut tiles = LIGHT.tiles;
        // The smallest are dimmed so as not to glare, and the largest lifted clear of the board.
        (tiles[0], tiles[1], tiles[2]) = (0xcfd3dc, 0xe3d2a8, 0xefad72);
        (tiles[13], tiles[14], tiles[15]) = (0x3f47a8, 0x772f80, 0x9a1f28);
        (tiles[16], tiles[17]) = (0x7a5420, 0x050507);
        tiles
    },
    inks: [rgb(0xffffff), rgb(0x2b2620)],
    light_ink_contrast: 3,
};

const HIGH_CONTRAST: Palette = Palette {
    is_dark: true,
    page: rgb(0x000000),
    card: rgb(0x000000),
    control: rgb(0x303030),
    line: rgb(0xb0b0b0),
    board: rgb(0x8a8a8a),
    cell: rgb(0x000000),
    text: rgb(0xffffff),
    faint: rgb(0xe4e4e4),
    accent: rgb(0x8fd8ff),
    verdicts: [rgb(0x5cff9d), rgb(0xfff35c), rgb(0xffb864), rgb(0xffabb8)],
    gold: rgb(0xffd400),
    tiles: [
        0xffffff, 0xffe9a6, 0xffb347, 0xff8a80, 0xb00000, 0x7a3d00, 0xff8fe0, 0x6a00b8, 0x0038d1,
        0x4dffe9, 0xffd400, 0x00d26a, 0x70bcff, 0x005c2b, 0xd0a6ff, 0xa8ff3d, 0x99005c, 0x404040,
    ],
    inks: [rgb(0xffffff), rgb(0x000000)],
    light_ink_contrast: 7,
};

impl Palette {
    /// The colours of `theme`, given whether the system is in dark mode.
    pub fn of(theme: Theme, system_is_dark: bool) -> &'static Self {
        match theme {
            Theme::System if system_is_dark => &DARK,
            Theme::System | Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// The colour of text, a line or a bar in this tone. `None` for a tone that says nothing.
    pub fn tone(&self, tone: Tone) -> Option<Rgb> {
        let [good, inaccuracy, mistake, blunder] = self.verdicts;
        match tone {
            Tone::Plain | Tone::Raised => None,
            Tone::Good => Some(good),
            Tone::Inaccuracy => Some(inaccuracy),
            Tone::Mistake => Some(mistake),
            Tone::Bad => Some(blunder),
            Tone::Gold => Some(self.gold),
        }
    }

    /// The colour of a patch in this tone, and that of the text on it.
    pub fn patch(&self, tone: Tone) -> (Rgb, Rgb) {
        match tone {
            Tone::Gold => (rgb(self.tiles[10]), self.inks[1]),
            _ => (self.tone(tone).unwrap_or(self.faint), self.card),
        }
    }

    /// A tile's colour, and that of its numerals.
    pub fn tile(&self, tile: Tile) -> (Rgb, Rgb) {
        let fill = rgb(self.tiles[usize::from(tile.exponent() - 1).min(self.tiles.len() - 1)]);
        let [light, dark] = self.inks;
        let is_light = contrast(fill, light) >= f32::from(self.light_ink_contrast);
        (fill, if is_light { light } else { dark })
    }
}

/// The contrast ratio of WCAG 2, from 1 to 21.
fn contrast(a: Rgb, b: Rgb) -> f32 {
    let luminance = |colour: Rgb| {
        let [red, green, blue] = colour.map(|part| match f32::from(part) / 255.0 {
            part if part <= 0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles() -> impl Iterator<Item = Tile> {
        (1..=57).filter_map(Tile::from_exponent)
    }

    #[test]
    fn contrast_matches_known_ratios() {
        assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 0.01);
        assert!((contrast([0x76; 3], [255; 3]) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_has_enough_contrast() {
        for (palette, least) in [(LIGHT, 3.0), (DARK, 3.0), (HIGH_CONTRAST, 7.0)] {
            let inks = [palette.text, palette.faint, palette.accent, palette.gold];
            let chrome = inks.into_iter().chain(palette.verdicts).flat_map(|ink| {
                [palette.page, palette.card, palette.control].map(|fill| (fill, ink))
            });
            let chrome = chrome.chain([palette.patch(Tone::Gold), palette.patch(Tone::Plain)]);
            for (fill, ink) in tiles().map(|tile| palette.tile(tile)).chain(chrome) {
                assert!(
                    contrast(fill, ink) >= least,
                    "{ink:x?} on {fill:x?}: {}",
                    contrast(fill, ink)
                );
            }
        }
    }

    #[test]
    fn the_2048_is_gold_and_no_tile_is_more_vivid() {
        let chroma = |fill: Rgb| fill.iter().max().unwrap() - fill.iter().min().unwrap();
        for palette in [LIGHT, DARK, HIGH_CONTRAST] {
            let gold = palette.tile(Tile::new(2048).unwrap()).0;
            assert_eq!(gold, palette.patch(Tone::Gold).0);
            assert!(tiles().all(|tile| chroma(palette.tile(tile).0) <= chroma(gold)));
        }
    }

    #[test]
    fn each_tile_to_131072_has_a_colour_of_its_own() {
        for palette in [LIGHT, DARK, HIGH_CONTRAST] {
            let fills: Vec<_> =
                tiles().take(18).map(|tile| palette.tile(tile).0).chain([palette.cell]).collect();
            for (i, a) in fills.iter().enumerate() {
                for b in &fills[..i] {
                    let distance: u32 =
                        a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
                    assert!(distance >= 45, "{a:x?} looks like {b:x?}");
                }
            }
        }
    }
}
