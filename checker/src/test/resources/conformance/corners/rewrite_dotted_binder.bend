# The binder of a rewrite has no dot, unless it is already a local.
import Base
def f(e: {0n == 0n : Nat}) -> Nat:
  %h.i@e : Nat; 0n
