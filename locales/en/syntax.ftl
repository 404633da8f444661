### Slips in the TOML of a lesson file. An example to copy ends its message, with no full stop after it.

## Quotation marks

syntax-curly-quotes = These quotation marks are curly, as a word processor makes them. Type straight ones (") in their place, and turn off smart quotes in your editor.
syntax-mixed-quotes = This text opens with one kind of quotation mark and closes with another. Use " at both ends.
syntax-no-quotes = Words go between quotation marks. Write: "{ $words }"
syntax-bare-truth = `{ $word }` cannot stand on its own. As a word, it goes between quotation marks: "{ $word }". To turn something on or off, write: { $key } = { $yes ->
        [yes] true
       *[no] false
    }
syntax-no-opening-quote = This text has no opening quotation mark. Add " before it.
syntax-no-closing-quote = This text has no closing quotation mark. Add one at its end.
syntax-no-closing-triple = The text that opens here is never closed. Add { $quotes } at its end.
syntax-line-break = This text is broken over several lines. Put it on one line, or put three quotation marks (""") at each end.
syntax-inner-quotes = A quotation mark inside this text ends it too early. Inside a text, write ' or \" instead.
syntax-apostrophe = An apostrophe inside this text ends it too early. Put double quotation marks (") at both ends of the text.
syntax-backslash = Inside a text, a backslash starts a special code. For the backslash itself, write two: \\
syntax-control-character = There is an invisible control character here. Delete it, or type the line again.

## Keys and values

syntax-colon = A key is followed by an equals sign, not a colon. Write: { $key } = …
syntax-no-equals = The equals sign is missing. Write: { $key } = …
syntax-doubled-equals = One equals sign is enough. Delete the others.
syntax-no-value = `{ $key }` has no value. Write one after the equals sign, or delete the key.
syntax-value-below = A value starts on the same line as its key. Move this up, to just after the equals sign.
syntax-odd-key = A key with spaces, accents or signs goes between quotation marks. Write: "{ $key }"
syntax-repeated-key = `{ $key }` is given twice. Keep one of them, or add a [[step]] line if a new step starts above.
syntax-repeated-kind = This step already has a `kind`. To start a new step, put a line above this one that says: [[step]]
syntax-two-keys = Each key needs a line of its own. Start a new line here.
syntax-after-value = Nothing may follow a value on its line. Delete this, move it inside the quotation marks, or put # before it to make it a comment.
syntax-fence = This line only framed the lesson on the page that it was copied from. Delete it.
syntax-stray-line = This line is not a key with a value, such as kind = "mate". If it is a note to yourself, start it with #

## Brackets

syntax-single-brackets = A step starts with double brackets. Write: [[step]]
syntax-header = This heading cannot be read. Each step starts with a line that says exactly: [[step]]
syntax-after-header = A heading such as [[step]] stands alone on its line. Move this to the next line, or put # before it to make it a comment.
syntax-no-brackets = Several values go between square brackets. Write: { $key } = ["…", "…"]
syntax-unclosed = A bracket is left open here. Close it with: { $sign }
syntax-no-comma = A comma is missing before this. Put one between each value and the next.
syntax-extra-comma = No value comes before this comma. Delete it.
syntax-member = This does not fit between these brackets. A list looks like ["a", "b"], and a table like { "{" } en = "a", pt = "b" { "}" }

## When nothing more exact can be said

syntax-unreadable = This cannot be read. Look for a stray or missing sign, or a key that is given twice. A line looks like this: kind = "mate"
syntax-gave-up = There are so many mistakes above that reading stopped here. Check that this file is a lesson, mend them and check it again.
