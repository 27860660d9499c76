import ./deep/far.bend as F

def far() -> F.Far:
  F.Far{}
