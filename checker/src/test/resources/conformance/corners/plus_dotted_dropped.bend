# + before a dotted name that is no datatype or local is an error even in dropped code.
import Base
def f(+x: Nat) -> Nat:
  (x : +a.b)
