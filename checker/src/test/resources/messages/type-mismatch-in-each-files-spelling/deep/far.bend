type Far is Data:
  Far{}
