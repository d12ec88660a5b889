-- The skin and the sounds of the widgets. The whole skin is defined, so that its baked atlas fits.

require("art.skin.backgrounds")
require("art.skin.fittings")
require("art.skin.frames")
require("art.skin.holders")
require("art.skin.logo")
require("art.skin.pointers")
require("sounds.interface")
