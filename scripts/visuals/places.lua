-- Fires, portals and vents, and what happens to chests, shrines and gates.

local emitters = require("visuals.emitters")

---@param height number The height of the flame.
---@return exile.VisualFields
local function fire(height)
  return {
    tinted = true,
    sound = "fire_crackle",
    particles = { emitters.halo("#ffffff58", 1.35, height), emitters.motes("#ffffff", 7, 0.16, height) },
  }
end

exile.define.visual("brazier", fire(1.25))
exile.define.visual("campfire", fire(0.45))
exile.define.visual("hearth", { sound = "ambience_hideout" })

exile.define.visual("glimmer", {
  tinted = true,
  particles = { emitters.halo("#ffffff30", 1.1, 0.8), emitters.motes("#ffffff", 5, 0.5, 0.3) },
})
exile.define.visual("landmark", { tinted = true, particles = { emitters.motes("#ffffff", 10, 1.1, 1) } })
exile.define.visual("portal", {
  tinted = true,
  sound = "portal_hum",
  particles = { emitters.halo("#ffffff38", 1.3, 0.9), emitters.motes("#ffffff", 9, 0.6, 0.1) },
})

exile.define.visual("vent", {
  light = { color = "#30e06060", radius = 2.2 },
  particles = {
    {
      count = 5,
      seconds = 2.2,
      colors = { "#40e05000", "#40e05060", "#30a04030", "#30a04000" },
      sizes = { 0.15, 0.6 },
      rise = 1.4,
      sway = 0.2,
    },
  },
})
exile.define.visual(
  "seal",
  { light = { color = "#d060f038", radius = 3 }, particles = { emitters.motes("#e879f9", 3, 0.5, 0.8) } }
)

---@param sound string
---@param color string As `#rrggbb`.
---@return exile.VisualFields
local function flourish(sound, color)
  return {
    seconds = 0.8,
    sound = sound,
    light = { color = color .. "c0", radius = 4.5 },
    particles = { emitters.flash(color, 1.4, 0.7), emitters.motes(color, 20, 0.7, 0.2) },
  }
end

exile.define.visual("chest_opens", flourish("chest_open", "#ffcc4a"))
exile.define.visual("blessing", flourish("shrine", "#fde68a"))
exile.define.visual("portal_opens", flourish("portal_open", "#c084fc"))
exile.define.visual("arrival", flourish("portal_enter", "#67e8f9"))
exile.define.visual("seal_breaks", flourish("gate_open", "#e879f9"))

exile.define.visual(
  "splinters",
  { sound = "splinter", particles = { emitters.chips("#8a5a30", 16, 1.2, 0.4) } }
)
exile.define.visual("picked_up", { sound = "pick_up" })
exile.define.visual("coins", { sound = "coins", particles = { emitters.sparks("#f5c542", 5, 0.5, 0.3) } })
exile.define.visual("quest_done", flourish("quest", "#ffd870"))
exile.define.visual("equipped", { sound = "equip" })
exile.define.visual("salvaged", { sound = "splinter" })
exile.define.visual("refusal", { sound = "refuse" })
exile.define.visual("forged", { sound = "forge", particles = { emitters.sparks("#ffb050", 30, 1.6, 0.7) } })
exile.define.visual("lantern_light", {
  light = { color = "#ffd080b0", radius = 6 },
  particles = { emitters.motes("#ffd890", 8, 0.4, 0.6) },
})
