# The binder of a rewrite may carry a +.
import Base
def f(e: {0n == 0n : Nat}) -> Nat:
  %+h@e : Nat; 0n
