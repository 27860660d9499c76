# (x : T) is x also before => and before type arguments.
import Base
def f() -> Nat -> Nat:
  (x : Nat) => x
