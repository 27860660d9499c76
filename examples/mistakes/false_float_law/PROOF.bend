# A law that is true of real numbers and false of floats.
#
# The mistake: each F32 addition rounds, so the order of a sum matters. With a = 1.0, b = 1.0e8 and c = F32.neg(1.0e8),
# the left side is 0.0 and the right side is 1.0.
#
# `rebend check` can only say that the law is open: F32 arithmetic is opaque to it, so a false law looks like one that
# is hard to prove. `rebend replay` finds a counterexample.

import Base

law add_associates:
  for +a: F32
  for +b: F32
  for +c: F32
  {F32.add(F32.add(a, b), c) == F32.add(a, F32.add(b, c)) : F32}

def add_associates(a, b, c):
  ?TODO
