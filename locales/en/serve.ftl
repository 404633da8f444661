### The command `serve`, and the server's refusals.

cli-about-serve = Open the tutor as a page in your browser
serve-help-port = The port to listen on; 0 takes a free one. Default: { $usual }, if it is free
serve-help-no-open = Only print the address, and open no browser
serve-running = The tutor is at that address, for this computer only. Leave this window open, and press Ctrl-C here to stop it.
serve-no-browser = No browser could be opened. Copy the address into one.
serve-port-taken = Another program is using port { $port }. Stop it, or use `--port 0` to take a free port.
serve-cannot-listen = Port { $port } cannot be opened: { $why }. Try `--port 0`.
serve-stopped = The server has stopped: { $why }. Start it again; every answer is kept.
serve-foreign = The tutor answers only its own page. Open the address that `chess-tutor serve` printed.
serve-not-found = There is nothing at this address. Open the one that `chess-tutor serve` printed.
serve-too-large = This request is larger than the limit of { $limit } MiB. Choose a smaller file.
serve-too-slow = This request took too long to arrive. Try again.
serve-busy = The tutor has too much to do just now. Wait a moment, and try again.
serve-failed = Something went wrong in the tutor. Reload the page; your earlier answers are kept.
