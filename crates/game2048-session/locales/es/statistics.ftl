## Estadísticas

unaided = Sin ayuda
games = Partidas
won = Ganadas
daily-streak = Racha diaria
drills-solved = Ejercicios resueltos
your-level = Tu nivel
chart-scores = Tus puntuaciones, hasta { $highest }. En gris, las que tuvieron ayuda.
chart-top-tiles = Partidas según su ficha mayor
chart-accuracy = Precisión, análisis a análisis
chart-habits = Tus hábitos según lo que cuestan, en { $count ->
        [one] tu último análisis
       *[other] tus últimos { $count } análisis
    }
habit-figures = { $count } { $count ->
        [one] error
       *[other] errores
    }, el { $share } de lo perdido
trend-first = Tu precisión fue del { $share }. Analiza otra partida para ver la tendencia.
trend-rising = Tu precisión está subiendo.
trend-falling = Últimamente tu precisión ha bajado.
trend-unclear = Aún no hay una tendencia clara.
trend-figures = { $count ->
        [one] Tu último análisis dio { $now }, y el anterior { $before }.
       *[other] Tus últimos { $count } análisis promedian { $now }, y los anteriores { $before }.
    }
statistics-outdated = Análisis de un entrenador anterior, no incluidos: { $count }. Analiza la partida de nuevo para incluirla.
statistics-none = Juega una partida y tus resultados aparecerán aquí.
statistics-no-reviews = Analiza una partida para ver tu precisión y tus hábitos.
statistics-uncounted = Las partidas con juego automático, o empezadas desde una repetición o el editor, no marcan récord.
