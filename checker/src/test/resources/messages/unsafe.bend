import Base

def marked?(n: Nat) -> Empty:
  marked(n)

def effect() -> IO(Unit):
  import "effect.c"

def forks(a: Array<Nat>) -> Array<Nat> & Array<Nat>:
  Array.fork(Nat, a)

def without_io() -> Nat:
  import "effect.c"

def template(~n: Nat) -> IO(Unit):
  import "effect.js"

#> error foreign-template at 15:1-35 in template: a template cannot be foreign
#> warning unsafe at 3:1-30 in marked: `marked` is marked unsafe
#> warning unsafe at 6:1-26 in effect: `effect` is a foreign def
#> warning unsafe at 9:1-53 in forks: `forks` relies on Base's unsafe `Array.fork`
#> error foreign-without-io at 12:21-24 in without_io: the type of the foreign def `without_io` must end in Base's `IO(…)`
#> warning unsafe at 12:1-25 in without_io: `without_io` is a foreign def
