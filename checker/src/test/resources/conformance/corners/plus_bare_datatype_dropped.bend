# +D without the other arguments that D needs is an error even in dropped code.
import Base
def f(x: Nat) -> Nat:
  (x : +List)
