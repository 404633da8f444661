demo-bad-move = La demostración no puede seguir con `{ $typed }`: ningún bando puede jugar eso ahí.
demo-too-long = Una demostración puede tener hasta { $most } jugadas. Acórtala, o repártela entre dos explicaciones.
