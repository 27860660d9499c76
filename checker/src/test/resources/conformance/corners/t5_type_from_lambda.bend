# A type that a lambda returns has no head name.
import Base
def f(+x: Nat) -> Nat:
  (x + x : (w => w)(Nat))
