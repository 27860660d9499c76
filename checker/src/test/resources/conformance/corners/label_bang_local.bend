# A label that is also a local takes no !.
import Base
def f(Zero: Nat) -> Nat -> Nat:
  \{Zero!(): 0n; y => y}
