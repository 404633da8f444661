### What is wrong with a lesson file as a whole. An example to copy ends its message, with no full stop after it.

lesson-empty = This file has no lesson in it yet. For one to start from, run: chess-tutor new FILE
lesson-not-a-lesson = This file is not a lesson: it has no title and no [[step]]. For one to start from, run: chess-tutor new FILE
lesson-needs-import = This file holds games or positions, not a lesson. To make a lesson of it, run: chess-tutor import FILE -o lesson.toml
lesson-newer-format = This lesson is in format { $format }, which is newer than this chess-tutor reads (format { $known }). Update chess-tutor to open it.
lesson-no-title = The lesson has no title. Add a line at the top of the file, such as: title = "Rooks"
lesson-unknown-language = `{ $language }` is not a language of the tutor. Write "en" for English, "pt" for Portuguese or "es" for Spanish.
lesson-no-steps = The lesson has no steps. Start each one with a line that says: [[step]]
lesson-step-without-heading = These keys belong to a step, but no step has started. Above the first of them, put a line that says: [[step]]
lesson-step-not-table = This is not a step. A step has its keys on the lines below one that says: [[step]]
lesson-step-misspelt = `{ $key }` does not start a step. Write: [[step]]
lesson-key-below-step = `{ $key }` is a key of the whole lesson, but down here it joins the step above it. Move it to the top of the file, above the first [[step]].
lesson-title-in-step = Only the lesson has a `title`, above the first [[step]]. For words that introduce a step, use `text`.
lesson-duplicate-id = Step { $number } already has the id `{ $id }`. Progress is kept by id, so give each step its own, or delete this line.
lesson-untranslated = This text is not in { $languages }, so those students will read it in another language. Add the translation, as in: { "{" } …, { $code } = "…" { "}" }
lesson-language-name = { $code ->
        [pt] Portuguese
        [es] Spanish
       *[en] English
    }
lesson-unknown-key = A lesson takes no key `{ $key }`.
lesson-bad-format = There is no such format. Delete this line, or write: format = { $known }
lesson-needs-language = `{ $word }` is not English, and the lesson does not say what its language is. That matters: R is a rook in English, but a king in Portuguese and Spanish. At the top of the file, add: { $line }
