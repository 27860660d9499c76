import ./main.bend as Main
