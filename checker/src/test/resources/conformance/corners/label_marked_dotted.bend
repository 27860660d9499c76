# A dotted name that is no local takes no +, as a label either.
import Base
type D is Data: A.b{}
def f() -> D -> Nat: \{+A.b: 0n}
