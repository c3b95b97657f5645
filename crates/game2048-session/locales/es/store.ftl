## Historial

games-none = Aquí se guardan todas tus partidas.
games-newer = Más recientes
games-older = Más antiguas
game-current = actual
game-in-play = en juego
game-over = terminada
game-won = ganada
game-won-in-play = ganada, en juego
game-custom = inicio personalizado
game-inherited = importada o de una repetición
game-accuracy = precisión { $share }
game-accuracy-outdated = { $share } de precisión, según un entrenador anterior
game-unreadable = Un archivo que no se puede leer
game-damaged = Una partida dañada
resume = Continuar
replay = Repetición
export = Exportar
delete = Borrar
delete-ask = ¿Borrar definitivamente?
delete-confirm = Borrar para siempre
delete-decline = Conservar
back-up = Copia de seguridad
restore = Restaurar…
news-restored = Copia restaurada. Nuevas o más largas: { $added }; ya estaban: { $known }.

## Archivos y almacenamiento

source-paste = El texto pegado
source-link = El enlace
file-failed = { $file }: { $cause }
news-saved = Se guardó { $file }.
save-other-kind = contiene algo que no es una partida (elige otro nombre)
news-copied-board = Tablero copiado.
news-copied-record = Registro de la partida copiado.
news-copied-challenge = Se copió un enlace a un reto con esta semilla.
news-copied-replay = Se copió un enlace a la repetición de esta partida.
no-file-dialog = No se pudo abrir el selector de archivos (en Linux hace falta xdg-desktop-portal o zenity). Copia, pega o arrastra la partida.
no-clipboard = No se pudo leer el portapapeles. Da permiso o abre un archivo.
not-saved = Tu partida no se está guardando: { $cause }
store-disk-full = el disco está lleno.
store-quota = se ha agotado tu cuota de disco.
store-full = el almacenamiento del navegador está lleno. Haz una copia del historial y borra algunas partidas.
store-turned-off = el almacenamiento del navegador está desactivado. Guarda la partida en un archivo para conservarla.
store-locked = otra copia del programa tiene bloqueados los datos.
store-nearly-full = El almacenamiento del navegador está casi lleno. Haz una copia del historial y borra algunas partidas.
store-waiting = Esperando a las partidas guardadas. Tus teclas no se pierden.
store-reading = Leyendo las partidas guardadas…
store-missing = Esa partida ya no existe.
store-changed = Esa partida ha continuado en otro sitio desde que se mostró, así que no se ha borrado.
store-split = Esta partida también se jugó en otro lugar, con otras jugadas. Las tuyas siguen aquí como partida aparte, y ambas están en el historial.
store-damaged = { $file } está dañado y se ha dejado como estaba.
store-damaged-line = { $file } está dañado en la línea { $line } y se ha dejado como estaba.
store-cut-short = { $file } está incompleto: tenía { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }.
store-newer = { $file } es de una versión más reciente (formato { $version }) y se ha dejado como estaba.
store-salvaged = { $damage } La partida sigue en una copia con { $count } { $count ->
        [one] jugada intacta
       *[other] jugadas intactas
    }.
backup-not-one = no es una copia de seguridad
backup-too-large = demasiado grande (una copia ocupa como mucho 128 MiB)
backup-newer = la copia es de la versión { $version }: actualiza el programa
backup-damaged = la copia está dañada o incompleta, así que no se restauró nada
backup-empty = aún no hay nada que copiar
backup-would-lose = esa copia tiene partidas que faltan en la nueva: { $count } (restáurala antes o elige otro nombre)
backup-incomplete = no se pudieron restaurar { $missing } de sus { $total } partidas: { $cause }
backup-would-lose-progress = esa copia tiene resultados, análisis, ejercicios o ajustes que faltan en la nueva (restáurala antes o elige otro nombre)

## Al dejar una partida

news-at-start = Este es el inicio de la partida. Para volver a la anterior, espera un momento y deshaz otra vez.
leave-ask = Hay jugadas sin guardar
leave-cost = Si sales ahora, se perderán. Puedes escribirlas en un archivo y restaurarlo más tarde.
leave-save = Guardar en un archivo
leave-decline = Quedarme
leave-confirm = Salir sin ellas
leave-saved = Las partidas sin guardar están en { $file }. `game2048 restore` las recupera.
leave-printed = No se pudo escribir ningún archivo. Guarda la línea siguiente en uno, y `game2048 restore` recuperará las partidas.

## El reloj

clock = Reloj
clock-shown = Visible
clock-hidden = Oculto
clock-time = Tiempo
split-to-beat = récord { $time }
best-splits = Tu mejor tiempo hasta cada ficha, sin ayuda
won-timed = Has ganado en { $time } y { $moves }.
won-fastest = En { $time }, tu mejor tiempo.

## Seguir una partida

game-followed = seguida
title-following = Siguiendo
follow = Seguir
follow-game = Seguir una partida de otro sitio
follow-edit = Editar
follow-moves = Jugadas
follow-level = Consejo para
follow-where = ¿Dónde apareció la ficha nueva?
follow-where-first = ¿Dónde está la primera ficha?
follow-where-second = ¿Dónde está la segunda ficha?
follow-place = Escribe su letra o haz clic en su casilla. Para un 4, usa mayúscula o haz otro clic.
follow-place-terminal = Escribe su letra. Para un 4, usa mayúscula.
follow-place-touch = Toca su casilla. Para un 4, tócala otra vez.
follow-under-way = Si la partida ya ha empezado, usa Editar para poner su tablero.
follow-how = Juega en la partida real y pulsa aquí la misma flecha.
follow-how-touch = Juega en la partida real y desliza aquí en la misma dirección.
follow-tile-first = Coloca antes la ficha nueva, o deshaz.
follow-slide-first = Desliza primero, y luego coloca la ficha nueva.
follow-blocked = { $slide } no mueve nada. Si en la partida real sí, usa Editar para corregir este tablero.
follow-no-cell = Ninguna casilla tiene la letra { $letter }.
follow-taken = Esa casilla ya tiene una ficha.
follow-corrected = Corregida desde la jugada { $number }.
follow-afresh = Un solo error no lleva a este tablero, así que empieza otra partida. La parte anterior ({ $moves }) está en el historial.
follow-closed = La partida seguida está en el historial.
key-place-two = Un 2 nuevo en esa casilla
key-place-four = Un 4 nuevo en esa casilla
