-- The sounds of the interface.

local layer = require("sounds.kit.layer")

exile.define.sound("click", {
  volume = 0.38,
  pitch_spread = 0.5,
  channel = "interface",
  layers = {
    layer.knock(950, 0.035),
    layer.thump(190, 0.035, { gain = 0.4 }),
    layer.iron(2100, 0.05, { gain = 0.15 }),
  },
})
