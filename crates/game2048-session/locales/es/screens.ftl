# Español. Traducción hecha por un modelo, sin revisión de un hablante nativo.

language-name = Español

## Uniones y números

verbatim = { $text }
between-facts = { " · " }
between-items = { ", " }
between-words = { " " }
between-sentences = { " " }
percent = { $value }{ "\u00A0" }%
share-of = { $count } de { $total }
moves = { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
days = { $count } { $count ->
        [one] día
       *[other] días
    }

## Direcciones

direction-up = hacia arriba
direction-right = a la derecha
direction-down = hacia abajo
direction-left = a la izquierda
slide-up = Arriba
slide-right = Derecha
slide-down = Abajo
slide-left = Izquierda

## Cabecera y barra de herramientas

title-review = Análisis
title-replay = Repetición
title-editor = Editor
title-practice = Práctica
score = Puntos
best = Récord
new-best = Nuevo récord
accuracy = Precisión
new = Nueva
undo = Deshacer
redo = Rehacer
hint = Pista
autoplay = Auto
pause = Pausa
menu = Menú
close = Cerrar
dismiss = Entendido
step-back = Atrás
step-on = Avanzar
play-replay = Ver
review = Analizar
play-board = Jugar
clear = Vaciar
reveal = Solución
next = Siguiente

## Menú

new-game = Nueva partida
new-game-more = Nueva partida…
daily-challenge = Reto diario
review-game = Analizar la partida
replay-game = Ver la repetición
position-editor = Editor de posiciones
past-games = Historial
statistics = Estadísticas
copy = Copiar
paste = Pegar
save-file = Guardar en un archivo…
open-file = Abrir un archivo…
share-challenge = Compartir como reto
share-replay = Compartir la repetición
settings = Ajustes
keys = Teclas
menu-games = Tus partidas
menu-files = Archivos y enlaces

## Partida

goal = Une las fichas hasta llegar a { $tile }
goal-reached = Has ganado. ¿Hasta dónde llegarás?
how-keys = Mueve con las flechas, WASD o arrastrando.
how-touch = Desliza el dedo para mover las fichas.
how-terminal = Mueve con flechas o WASD. X sale.
seed-number = Semilla { $seed }
challenge-daily = Reto diario, { $day }
challenge-seed = Reto { $seed }
helped-by = con ayuda: { $kinds }
help-undo = deshacer
help-hint = pista
help-autoplay = juego automático
help-known-seed = semilla conocida
uncounted-custom = No cuenta para el récord: no la jugaste entera desde el inicio
uncounted-autoplay = No cuenta para el récord: hubo juego automático
banner-goal = ¡{ $tile }!
banner-won = Has ganado en { $moves }.
banner-over = No quedan jugadas
banner-won-and-over = ¡Ganas con la última jugada!
play-on-keys = Mueve para seguir jugando.
play-on-touch = Desliza para seguir jugando.
see-the-end = Ver cómo acabó
try-again = Reintentar
autoplay-running = Juega el entrenador
autoplay-stop = Cualquier tecla lo detiene.
autoplay-stop-touch = Toca el tablero para detenerlo.
autoplay-ask = ¿Dejar jugar al entrenador?
autoplay-cost = Desde su primera jugada, esta partida ya no podrá marcar un récord ni contar para la racha diaria. Lo que ya has logrado se conserva.
autoplay-confirm = Que juegue
autoplay-decline = Juego yo
news-new-game = Nueva partida. Deshacer recupera la anterior, que también está en el historial.
news-daily = El reto de hoy: todos reciben las mismas fichas.
news-challenge = Un reto: todos los que tengan este enlace reciben las mismas fichas.
news-attempt-so-far = Este es tu intento del reto hasta ahora.
news-way-back = Deshacer recupera tu última partida.
news-returned = Esta es tu partida anterior: { $moves }, { $points }.
news-caught-up = Esta partida siguió en otro lugar y ahora muestra su posición actual.

## Nueva partida

width = Ancho
height = Alto
seed = Semilla
seed-random = Al azar. Misma semilla, mismas fichas.
seed-invalid = La semilla es un número entero de 0 a { $most }.
start-game = Empezar una partida { $size }

## Ajustes

theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Contraste
animation = Animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-off = Ninguna
pace = Jugadas por segundo, en automático y repeticiones
pace-flat-out = Máximo
language = Idioma
language-system = Sistema
level = Tu nivel para el entrenador
level-auto = Auto
level-beginner = Inicial
level-casual = Aficionado
level-keen = Avanzado
level-expert = Experto
level-about = Las pistas y las probabilidades son para un jugador de este nivel. Auto se guía por tus últimas partidas.
solved-tables = Tablas resueltas

## Editor

editor-put = Poner { $tile }
editor-empty = Vaciar la casilla
editor-from-game = Mi partida
editor-size = Tamaño
editor-how = Las flechas eligen casilla. Escribe su número, o 0 para vaciarla.
editor-how-touch = Toca una casilla y luego una ficha.

## Teclas

keys-playing = Partida
keys-coach = Entrenador
keys-replay = Repetición y análisis
keys-other = Más
key-space = Espacio
key-move = Mover (también WASD, HJKL)
key-autoplay = Juego automático; una tecla lo para
key-faster = Más rápido
key-slower = Más lento
key-step-back = Retroceder
key-step-on = Avanzar
key-first-move = Primera jugada
key-last-move = Última jugada
key-previous-mistake = Error anterior
key-next-milestone = Siguiente ficha mayor
key-previous-milestone = Ficha mayor anterior
key-jump-on = { $count } jugadas adelante
key-jump-back = { $count } jugadas atrás
key-tenths = A esas décimas de la partida
key-double = Duplicar la ficha
key-halve = Dividir la ficha
key-type-tile = Escribir una ficha
key-focus = Ir a la siguiente acción
key-confirm = Activar la acción
key-play-pause = Reproducir / pausar
key-play-on = Seguir jugando o probar tu jugada
key-scroll = Desplazar
key-leave = Salir; la partida queda guardada
key-new-game = Nueva partida con tamaño o semilla
key-copy = Copiar la partida o el tablero
key-paste = Pegar una partida o un tablero
credit = Basado en el juego de Gabriele Cirulli.
terminal-too-small = Amplía la terminal al menos a { $size }. X sale.

## La página web, antes de que arranque el juego. Cada uno en una sola línea.

page-loading = Cargando 2048…
page-canvas = 2048. Las flechas mueven, y Tab lleva a las acciones.
page-no-webgl = 2048 no puede funcionar: necesita WebGL, y este navegador no lo tiene o lo ha desactivado.
page-not-loaded = 2048 no puede funcionar: no se pudo cargar { $cause }. Comprueba la conexión.
page-failed = 2048 no puede funcionar: { $cause }

## Para lectores de pantalla

spoken-sentence = { $text }.
spoken-action = { $action }: { $name }
spoken-empty = vacía
spoken-cell = Fila { $row }, columna { $column }: { $contents }
spoken-row = Fila { $row }: { $cells }.
spoken-started = Nueva partida.
spoken-slide = { $slide }.
spoken-made = Has formado { $tiles }.
spoken-spawn = Ficha nueva en la fila { $row }, columna { $column }: { $contents }.
spoken-undone = Deshecha la jugada { $direction }.
spoken-blocked = { $slide }: no se puede mover.
spoken-score = Puntos: { $score }.
spoken-running = En marcha. Pulsa cualquier tecla para parar.
