## El entrenador

coach-downloading = Esperando a que se descargue el entrenador…
coach-preparing = El entrenador se está preparando…
coach-thinking = El entrenador está pensando…
coach-stand-in = Una regla sencilla sustituye al entrenador
coach-missing = Esperando al entrenador, que no se pudo cargar. Se está reintentando.
coach-failed = No se pudo cargar el entrenador. Mientras se reintenta, lo sustituye una regla más débil ({ $cause }).
hint-best = El entrenador movería { $direction }
hint-stand-in = Una regla sencilla movería { $direction }
hint-no-move = No hay ninguna jugada posible
hint-lost = Cualquier jugada acaba la partida
hint-blocked = cerrada
hint-would-end = { $slide } acabaría la partida.
hint-would-be-best = { $slide } sería igual de bueno.
hint-would-be-good = { $slide } sería casi igual de bueno.
hint-would-be-inaccuracy = { $slide } sería una imprecisión.
hint-would-be-mistake = { $slide } sería un error.
hint-would-be-blunder = { $slide } sería un error grave.
hint-surer = { $slide } sería más seguro en tu nivel: la mejor jugada deja un tablero más difícil.
chance-exact = Probabilidad exacta de { $tile }
chance-fitted = Probabilidad de { $tile } en el nivel { $level }
chance-change = Probabilidad de { $tile }: { $from } → { $to }
chance-two = { $played }, frente a { $best } con la mejor jugada
verdict-best = La mejor
verdict-good = Buena
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave
finding = { $slide }: { $verdict }
finding-lost = { $slide }: cualquier jugada acababa la partida
finding-chance = { $caption }: { $figures }
finding-better = Era mejor: { $slide }.
compare-played = Jugada
compare-better = Mejor
compare-follow-up = Tras la mejor jugada, el entrenador podría seguir así:
chance-locked = Probabilidad exacta de un nuevo { $tile } sin mover las fichas mayores
table-helps = Con su tabla { $name }, el entrenador sabe lo que ahora estima y logra de media { $with } puntos en vez de { $without }.
table-build = Crear la tabla { $name }
table-cost = Cerca de { $minutes } min, { $disk } de disco y { $memory } de memoria. Puedes jugar mientras tanto.
table-building = Creando la tabla { $name }: { $share }
table-stop = Detener
table-ready = La tabla { $name } está lista.
table-busy = Otra copia del programa está creando esa tabla.
table-failed = No se pudo crear la tabla: { $cause }
megabytes = { $value } MB
gigabytes = { $value } GB

## Por qué una jugada fue mala

reason-ends-game-surely = Acaba la partida, salga la ficha que salga.
reason-ends-game = La siguiente ficha acaba la partida el { $risk } de las veces.
reason-leaves-corner = Saca el { $tile } de su esquina.
reason-forces-out-of-corner = El { $risk } de las veces, tu siguiente jugada tendrá que sacar el { $tile } de su esquina.
reason-dead-end = Juegues como juegues, el { $risk } de las veces la partida acaba en { $count } { $count ->
        [one] jugada
       *[other] jugadas
    } como mucho.
reason-breaks-chain = Rompe la cadena: separa el { $smaller } del { $larger }.
reason-buries-tile = Encierra el { $tile } entre fichas mayores.
reason-misses-merge = Deja pasar la unión de dos fichas de { $tile }.
reason-unlocks-row = Deja suelta la línea del { $tile }, que podía quedar llena.
reason-misses-corner = El { $tile } podía haber ido a una esquina.
reason-misses-set-up = Se podían alinear dos fichas de { $tile } para unirlas.
reason-crowds = Deja { $count } { $count ->
        [one] casilla libre
       *[other] casillas libres
    } menos que la mejor jugada.
reason-misses-link = Se podía poner el { $smaller } junto al { $larger }.
reason-delays-merge = Baja del { $best } al { $chance } la probabilidad de formar un { $tile } en dos jugadas.
reason-clogs = Deja menos uniones por hacer: unas { $room } casillas libres dos jugadas después, en vez de { $best }.
reason-drifts-inward = Aleja el { $tile } de los bordes.
reason-disorders = Mezcla fichas grandes y pequeñas en las filas y columnas.
reason-fewer-pairs = Deja menos parejas listas para unirse.
habit-ends-game = Arriesgar el final
habit-leaves-corner = Dejar la esquina
habit-forces-out-of-corner = Tener que salir de la esquina
habit-dead-end = Entrar en callejones sin salida
habit-breaks-chain = Romper la cadena
habit-buries-tile = Encerrar fichas pequeñas
habit-misses-merge = Dejar pasar uniones
habit-unlocks-row = Dejar la fila suelta
habit-misses-corner = No ocupar la esquina
habit-misses-set-up = No preparar uniones
habit-misses-link = Separar las fichas grandes
habit-delays-merge = Aplazar uniones
habit-clogs = Quedarse sin uniones
habit-drifts-inward = Alejar fichas grandes del borde
habit-crowds = Llenar el tablero
habit-disorders = Mezclar fichas grandes y pequeñas
habit-fewer-pairs = Dejar pocas parejas

merit-makes-milestone = Forma el { $tile }.
merit-only-move = No hay otra jugada posible.
merit-safer = Corre menos riesgo de acabar la partida.
merit-keeps-corner = Mantiene el { $tile } en una esquina.
merit-guards-corner = Corre menos riesgo de tener que sacar el { $tile } de su esquina.
merit-takes-corner = Lleva el { $tile } a una esquina.
merit-keeps-chain = Mantiene el { $smaller } junto al { $larger }, y así conserva la cadena.
merit-avoids-burying = Evita que el { $tile } quede encerrado entre fichas mayores.
merit-merges = Une dos fichas de { $tile }.
merit-locks-row = Deja llena la línea del { $tile }, que así no se desliza.
merit-sets-up = Alinea dos fichas de { $tile } para unirlas.
merit-makes-room = Deja más sitio en un tablero lleno.
merit-links = Pone el { $smaller } junto al { $larger }.
merit-prepares-merge = Permite formar un { $tile } en dos jugadas el { $best } de las veces.
merit-keeps-to-edge = Mantiene el { $tile } más cerca del borde.
merit-keeps-order = Mantiene más ordenadas las filas y columnas.
merit-more-pairs = Deja más parejas listas para unirse.

## Repeticiones y análisis

replay-position = Jugada { $position } de { $length }
move-number = Jugada { $number }
play-on = Seguir jugando desde aquí
keep-game = Guardar en el historial
news-kept = Guardada en el historial.
news-kept-already = Ya estaba en el historial.
news-reviewed = Análisis terminado: tu precisión fue del { $share }.
review-accuracy = Tu precisión fue del { $share }; al azar se obtiene 0 % y el entrenador, 100 %.
review-progress = { $share } analizado
review-stop = Detener el análisis
review-continue = Continuar el análisis
review-no-moves = No hay jugadas que analizar.
review-too-early = Aún ha habido muy poco en juego para calificar esta partida.
review-no-mistakes = Ninguna jugada costó mucho por sí sola.
review-level = Se analizó en el nivel { $level }.
review-at-level = Analizar esta partida en otro nivel
review-practise = Qué practicar
review-more = Ver más
review-less = Ver menos
endgame-target = un nuevo { $tile }
endgame-kept = Conservaste el { $share } de la probabilidad exacta
review-lost-by-move = La partida se perdió en la jugada { $number }, donde tu probabilidad cayó del { $from } al { $to }.
review-lost-by-spawn = La partida se perdió por la ficha que salió tras la jugada { $number }: tu probabilidad cayó del { $from } al { $to }.
review-habit = El hábito que más costó: { $habit } ({ $count } { $count ->
        [one] error
       *[other] errores
    }).
review-explanation = La precisión es la parte de lo que estaba en juego que conservaron tus jugadas: al azar se obtiene 0 % y con las mejores, 100 %. Es igual en todos los niveles.
worst-mistake = Ver el peor error
worst-mistakes = Peores errores
next-mistake = Siguiente error
try-it = Probar
keep-moves = Guardar como partida
keep-moves-ask = ¿Guardar estas jugadas?
keep-moves-about = Has hecho { $count } jugadas desde esa posición. Puedes seguirlas como una partida aparte.
discard-moves = Descartarlas
luck-bad = Tuviste mala suerte con las fichas
luck-good = Tuviste suerte con las fichas
luck-ordinary = Tu suerte fue normal
spawn-lucky = Ficha afortunada
spawn-unlucky = Ficha desafortunada

## Práctica

drills = Repasa tus errores
drills-due = Pendientes: { $count }
drills-next = El siguiente: { $moment }
drills-none = Analiza una partida y sus errores aparecerán aquí
drill-origin = De una de tus partidas
drills-left = quedan { $count }
drill-returns = Este ejercicio vuelve el { $moment }.
drill-learnt = Ya dominas este ejercicio y no volverá.
drill-remove = Quitar este ejercicio
news-drills-done = No hay más ejercicios por ahora. Volverán a intervalos cada vez mayores.
judging-start = Evaluar cada jugada de mi partida
judging-stop = Dejar de evaluar
judging-about = Cuenta como pista
judging-on = El entrenador evalúa cada jugada mientras juegas.
take-back = Deshacerla
lessons = Lecciones
lesson-corner = La esquina
lesson-chain = La cadena
lesson-locked-row = La fila bloqueada
lesson-endgame = Finales resueltos
lesson-about-corner = El sitio de la ficha mayor
lesson-about-chain = Mantener las fichas en orden
lesson-about-locked-row = Moverse sin perder la esquina
lesson-about-endgame = Para expertos, con probabilidades exactas
lesson-text-corner = Mantén tu ficha mayor en una esquina, donde no estorba. ¿Qué jugada la protege aquí?
lesson-text-chain = Mantén cada ficha junto a la inmediatamente mayor, para que una unión provoque la siguiente. ¿Qué jugada conserva la cadena?
lesson-text-locked-row = Una fila llena y sin parejas no puede deslizarse, así que sujeta tu ficha mayor. ¿Qué jugada la bloquea?
lesson-text-endgame = Forma un nuevo { $tile } sin mover las fichas de ese valor o mayores. Una jugada es claramente la mejor.
lesson-recap-corner = Mantén la ficha mayor en su esquina y devuélvela allí en cuanto puedas.
lesson-recap-chain = Antes de cada jugada, comprueba que cada ficha grande siga junto a la inmediatamente mayor.
lesson-recap-locked-row = Llena primero la fila de tu ficha mayor. Así, tres de tus cuatro jugadas la dejan en su sitio.
lesson-recap-endgame = Con pocas casillas libres, calcula: evita las jugadas tras las que una ficha nueva pueda obligarte a mover las grandes.
lesson-ticked = ✓ { $name }
lesson-named = Lección: { $name }
endgame-task = Sigue hasta formar el nuevo { $tile } sin mover las fichas mayores.
endgame-made = ¡Has formado el { $tile }!
endgame-lost = Ya no se puede formar el { $tile } sin mover las fichas mayores.
lesson-finish = Terminar la lección
lesson-done = Lección terminada
lesson-score = Resolviste { $count } de { $total } al primer intento.
lesson-close = Hecho
puzzle-find = Encuentra la mejor jugada
puzzle-number = { $number } de { $total }
puzzle-how = Responde con una flecha.
puzzle-how-touch = Responde deslizando el dedo.
puzzle-played = moviste { $direction }
puzzle-searching = Buscando un ejercicio…
puzzle-play-on = O sigue jugando: cada jugada se evalúa.
next-puzzle = Siguiente ejercicio
