### El comando `serve` y las negativas del servidor.

cli-about-serve = Abre el tutor como una página en tu navegador
serve-help-port = El puerto que se usa; 0 toma uno libre. Por defecto, { $usual }, si está libre
serve-help-no-open = Solo muestra la dirección, sin abrir el navegador
serve-running = El tutor está en esa dirección, solo para este equipo. Deja esta ventana abierta, y pulsa Ctrl-C aquí para pararlo.
serve-no-browser = No se ha podido abrir un navegador. Copia la dirección en uno.
serve-port-taken = Otro programa está usando el puerto { $port }. Ciérralo, o usa `--port 0` para tomar un puerto libre.
serve-cannot-listen = No se puede abrir el puerto { $port }: { $why }. Prueba con `--port 0`.
serve-stopped = El servidor se ha parado: { $why }. Arráncalo de nuevo; todas las respuestas están guardadas.
serve-foreign = El tutor solo responde a su propia página. Abre la dirección que mostró `chess-tutor serve`.
serve-not-found = No hay nada en esta dirección. Abre la que mostró `chess-tutor serve`.
serve-too-large = Esta petición supera el límite de { $limit } MiB. Elige un archivo más pequeño.
serve-too-slow = Esta petición ha tardado demasiado en llegar. Inténtalo otra vez.
serve-busy = El tutor tiene demasiado trabajo ahora mismo. Espera un momento e inténtalo otra vez.
serve-failed = Algo ha fallado en el tutor. Recarga la página; tus respuestas anteriores están guardadas.
