def main() -> u24:
  return 1 + 2

#> error bend-1 at 2:3-9 in main: expected a term, found `return`; this looks like a Bend 1 program
#>   hint: rebend checks Bend 2, which is a different language
