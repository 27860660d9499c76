# T5 does not reach the arguments of a Bool.and that a lambda returns.
import Base
def f(+x: Nat) -> Bool:
  ((w => w)(Bool.and)(True{}, (x < x)) : Nat)
