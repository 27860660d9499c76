# The values of a multiple let do not have its names in scope, not even for C12.
import Base
def f(g: Unit -> Empty) -> Nat:
  e y = g(Unit{}) {\{} : Nat -> Nat}
  0n
