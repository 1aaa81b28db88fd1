from foldequity.cli import main

main()
