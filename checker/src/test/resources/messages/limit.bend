import Base

def loop?(n: Nat) -> Nat:
  loop(n)

def f() -> {loop(0n) == 0n : Nat}:
  {==}

#> warning unsafe at 3:1-26 in loop: `loop` is marked unsafe
#> error limit at 6:1-35 in f: gave up after 1000000 steps
#>   hint: this may compute for ever; if it does not, raise --max-steps
