## El entrenador

coach-downloading = Esperando a que se descargue el entrenador…
coach-preparing = El entrenador se está preparando…
coach-thinking = El entrenador está pensando…
coach-stand-in = Una regla sencilla sustituye al entrenador
coach-missing = Esperando al entrenador, que no se pudo cargar. Se está reintentando.
coach-failed = No se pudo cargar el entrenador. Mientras se reintenta, lo sustituye una regla más débil ({ $cause }).
hint-best = Mueve { $direction }.
hint-stand-in = Una regla sencilla movería { $direction }.
hint-no-move = No hay ninguna jugada posible
hint-lost = Cualquier jugada acaba la partida
hint-all-equal = Las demás son casi igual de buenas.
chance-exact = Probabilidad exacta de formar el { $tile }
chance-fitted = Tu probabilidad de formar el { $tile }
chance-expert = Probabilidad de que un experto forme el { $tile }
chance-survival = Probabilidad de sobrevivir unos cientos de jugadas
chance-next-moves = Probabilidad de sobrevivir tres jugadas más
chance-change = Probabilidad de { $tile }: { $from } → { $to }
chance-two = { $played }, frente a { $best } con la mejor jugada
verdict-best = La mejor
verdict-good = Buena
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave
finding = { $slide }: { $verdict }
finding-played = Moviste { $direction }
finding-no-way-out = Cualquier jugada acababa la partida.
finding-sound = No perdió nada importante.
finding-chance = { $caption }: { $figures }
finding-better = Era mejor: { $slide }.
better-merges = { $slide } une las dos fichas de { $tile }.
better-sets-up = { $slide } alinea las dos fichas de { $tile } para unirlas.
better-takes-corner = { $slide } lleva el { $tile } a una esquina.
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
reason-dead-end = Juegues como juegues, el { $risk } de las veces la partida acaba en tres jugadas como mucho.
reason-breaks-chain = Separa el { $tile } de la ficha mayor que tiene al lado.
reason-buries-tile = Encierra el { $tile } entre fichas mayores.
reason-misses-merge = Deja pasar la unión de dos fichas de { $tile }.
reason-unlocks-row = Deja un hueco junto a tus fichas grandes, y el { $tile } puede deslizarse.
reason-misses-corner = El { $tile } podía haber ido a una esquina.
reason-misses-set-up = Se podían alinear dos fichas de { $tile } para unirlas.
reason-crowds = Deja pasar uniones que harían sitio en un tablero lleno.
habit-ends-game = Arriesgar el final
habit-leaves-corner = Dejar la esquina
habit-forces-out-of-corner = Tener que salir de la esquina
habit-dead-end = Entrar en callejones sin salida
habit-breaks-chain = Romper la cadena
habit-buries-tile = Encerrar fichas pequeñas
habit-misses-merge = Dejar pasar uniones
habit-unlocks-row = Dejar un hueco junto a las fichas grandes
habit-misses-corner = No ocupar la esquina
habit-misses-set-up = No preparar uniones
habit-crowds = Llenar el tablero
fault-ends-game = Arriesgó el final
fault-leaves-corner = Dejó la esquina
fault-forces-out-of-corner = Esquina en riesgo
fault-dead-end = Sin salida
fault-breaks-chain = Separó el { $tile }
fault-buries-tile = Enterró el { $tile }
fault-misses-merge = Perdió { $tile }+{ $tile }
fault-unlocks-row = Dejó un hueco
fault-misses-corner = Perdió la esquina
fault-misses-set-up = Perdió { $tile }+{ $tile }
fault-crowds = No hizo sitio

merit-makes-milestone = Forma el { $tile }.
merit-waits = El { $tile } puede esperar: así el tablero queda más seguro.
merit-only-move = No hay otra jugada posible.
merit-safer = Corre menos riesgo de acabar la partida.
merit-keeps-corner = Mantiene el { $tile } en una esquina.
merit-guards-corner = Corre menos riesgo de tener que sacar el { $tile } de su esquina.
merit-takes-corner = Lleva el { $tile } a una esquina.
merit-keeps-chain = Mantiene el { $tile } junto a la ficha inmediatamente mayor.
merit-avoids-burying = Evita que el { $tile } quede encerrado entre fichas mayores.
merit-merges = Une dos fichas de { $tile }.
merit-locks-row = Llena el borde de tus fichas grandes, y el { $tile } no se mueve.
merit-sets-up = Alinea dos fichas de { $tile } para unirlas.
merit-makes-room = Deja más sitio en un tablero lleno.

## Repeticiones y análisis

replay-position = Jugada { $position } de { $length }
move-number = Jugada { $number }
go-to = Ir a
go-to-tile = Ir al primer { $tile }
play-on = Seguir jugando desde aquí
keep-game = Guardar en el historial
news-kept = Guardada en el historial.
news-kept-already = Ya estaba en el historial.
news-reviewed = Análisis terminado: tu precisión fue del { $share }.
review-accuracy = Tu precisión fue del { $share }; al azar se obtiene 0 % y el entrenador, 100 %.
review-lead = Tu precisión fue del { $share }.
review-progress = { $share } analizado
review-stop = Detener el análisis
review-continue = Continuar el análisis
review-no-moves = No hay jugadas que analizar.
review-too-early = Aún ha habido muy poco en juego para calificar esta partida.
review-no-mistakes = Ninguna jugada costó mucho por sí sola.
review-level = Se analizó en el nivel { $level }.
review-at-level = Analizar esta partida en otro nivel
review-more = Ver más
review-less = Ver menos
endgame-target = un nuevo { $tile }
endgame-kept = Conservaste el { $share } de la probabilidad exacta
review-ended-by-move = El final empezó en la jugada { $number }, donde era mejor mover { $direction }.
review-ended-without-fault = Ninguna de tus últimas jugadas fue un error: el tablero se quedó sin sitio.
review-how-it-ended = Cómo acabó
review-habit = El hábito que más costó: { $habit } ({ $count } { $count ->
        [one] error
       *[other] errores
    }).
review-explanation = La precisión es la parte de lo que estaba en juego que conservaron tus jugadas: al azar se obtiene 0 % y con las mejores, 100 %.
first-mistake = Primer error
show-move = Ver jugada { $number }
costliest-habit = El hábito que más costó
practise-it = Practicarlo
all-mistakes = Tus errores
some-mistakes = Peores { $count } de { $total }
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
drills-next = El siguiente toca { $when }
drills-none = Analiza una partida y sus errores aparecerán aquí
drill-origin = De una de tus partidas
drills-left = quedan { $count }
drill-returns = Este ejercicio vuelve { $when }.
in-minutes = en { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
in-hours = en { $count } { $count ->
        [one] hora
       *[other] horas
    }
tomorrow = mañana
in-days = en { $count } días
drill-learnt = Ya dominas este ejercicio y no volverá.
drill-remove = Quitar este ejercicio
drill-removed = Este ejercicio no volverá.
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
endgame-unlucky = Tu jugada fue buena, pero con esta ficha nueva ya no se puede formar el { $tile }.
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
