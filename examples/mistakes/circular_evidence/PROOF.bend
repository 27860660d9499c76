# A false law, "proven" by citing itself in an erased field.
#
# The mistake: the `-` on the field `equal`. Erased code never runs, so Bend does not require it to terminate, and it
# may call the very def that it is part of. Without the `-`, this proof is rejected. The law is false when b > a, as
# Nat.sub stops at 0n.
#
# `rebend check` verifies it, with a warning about the circle. `rebend replay` refutes it.

import Base

type Same<-a: Nat, -b: Nat> is Data:
  Same{-equal: {a == b : Nat}}

law add_undoes_sub:
  for +a: Nat
  for +b: Nat
  Same<Nat.add(Nat.sub(a, b), b), a>

def add_undoes_sub(a, b):
  Same{
    {\{Same: equal => equal} : Same<Nat.add(Nat.sub(a, b), b), a> -> {Nat.add(Nat.sub(a, b), b) == a : Nat}}(
      add_undoes_sub(a, b))}
