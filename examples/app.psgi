# The browser app under any PSGI server. After `make`:
#   starman -Iblib/lib -Iblib/arch --listen 127.0.0.1:5000 examples/app.psgi

use 5.016;
use strict;
use warnings;

use Game::Mahjong::App ();

Game::Mahjong::App->psgi;
