from wordhall.cli import main

main()
