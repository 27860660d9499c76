# Part of the launcher's training run: the usual mistakes, each made on purpose.
import Base
import ./library.bend as Lib

def false_claim(+n: Nat) -> {Lib.smaller(n, 1n) == n : Nat}:
  {==}

def blocked(n: Nat) -> {Lib.smaller(n, 1n) == n : Nat}:
  false_claim(n)

def wrong_type(xs: List<&2, F32>) -> Nat:
  xs

def misspelled(n: Nat) -> Nat:
  Lib.smaler(n, 0n)

def used_twice(n: Nat) -> Nat:
  Nat.add(n, n)

def unfinished(n: Nat) -> Nat:
  ?rest

def unclosed(n: Nat -> Nat:
  n
