# T5 reaches an operator that is the head of a call.
import Base
def T.add(a: Nat, b: Nat, c: Nat) -> Nat:
  a
def f(+x: Nat) -> Nat:
  ((x + x)(x) : T)
