from spyhost.cli import main

main()
