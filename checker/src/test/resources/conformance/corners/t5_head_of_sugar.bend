# T5 takes the head name after sugar is expanded: Pair for A & B.
import Base
def Pair.add(a: Nat, b: Nat) -> Nat:
  a
def f(+x: Nat) -> Nat:
  (x + x : Nat & Nat)
