# A typed let binds any term that comes down to a variable.
import Base
def f(x: Nat) -> Nat:
  +(y : Nat) : Nat = x
  y
