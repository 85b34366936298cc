from byrnie.cli import main

raise SystemExit(main())
