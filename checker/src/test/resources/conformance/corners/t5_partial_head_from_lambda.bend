# T5 does not reach the last argument of a Bool.and that passes through a lambda.
import Base
def f(+x: Nat) -> Bool:
  ((w => w())(Bool.and(True{}))((x < x)) : Nat)
