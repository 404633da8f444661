### The command line: help and errors of usage.

cli-about-learn = Open a lesson of the course, or a teacher's file or folder
cli-about-lessons = List the course, with your progress
cli-about-drill = Practise with questions that never run out
cli-about-review = Go over what is due today, weak points first
cli-about-play = Play a whole game with a coach
cli-about-board = Move pieces on a free board, and ask about them
cli-about-progress = Show, export or import your progress
cli-about-new = Write a commented lesson to start from
cli-about-check = Prove that lessons can be solved
cli-about-import = Make a lesson from PGN, EPD or Lichess files
cli-about-worksheet = Make a page to print, with an answer key
cli-about-report = Report on a class, from the progress handed in
cli-about-solve = Find every first move of a mate in N
cli-about-grade = Grade answers for another program, in JSON Lines
cli-about-perft = Count the paths of legal moves from a position
cli-about-completions = Print Tab completions for a shell

cli-cannot-write = The output could not be written: { $cause }.
