demo-bad-move = The demonstration cannot go on with `{ $typed }`: neither side may play it there.
demo-too-long = A demonstration may have up to { $most } moves. Shorten it, or split it between two explanations.
