-- The projectiles of the hero's bow and spells.

local Dice = require("art.kit.dice")
local missile = require("art.props.missile")

---Turns a blade, which points up, to point along the flight.
local AHEAD = { 0, 90, 0 }

local ARROW = {
  shaft = { color = "#c89858", bump = 0 },
  feather = { color = "#f0ece0", bump = 0, gloss = 0 },
}

missile.define("steel_arrow", { outline = true, materials = ARROW }, function(body)
  body:limb("shaft", { -0.5, 0, 0 }, { 0.2, 0, 0 }, 0.015)
  body:blade("edge", { 0.27, 0, 0 }, { 0.035, 0.055, 0.11 }, AHEAD)
  body:sheet("feather", { -0.26, 0, 0 }, { -0.51, 0.065, 0 }, { -0.51, -0.065, 0 })
  body:sheet("feather", { -0.26, 0, 0 }, { -0.51, 0, 0.065 }, { -0.51, 0, -0.065 })
end)

local FROST = {
  ice = { color = "#b8ecff", bump = 0, gloss = 1, glow = 0.35 },
  deep_ice = { color = "#4898f0", bump = 0, gloss = 1, glow = 0.4 },
}

missile.define("frost_shard", { materials = FROST }, function(body)
  body:blade("ice", { 0.06, 0, 0 }, { 0.075, 0.085, 0.3 }, AHEAD)
  body:within({ at = { -0.1, 0, 0 }, turn = { 0, -90, 0 } }, function()
    body:around(3, function()
      body:blade("deep_ice", { 0.065, 0, 0.14 }, { 0.035, 0.04, 0.19 }, { 0, 16, 0 })
    end)
  end)
  body:blade("ice", { -0.52, 0.04, 0.02 }, { 0.02, 0.024, 0.06 }, AHEAD)
  body:blade("ice", { -0.66, -0.04, -0.02 }, { 0.014, 0.018, 0.04 }, AHEAD)
end)

local SPARK = {
  core = { color = "#fffce0", glow = 1 },
  arc = { color = "#ffe468", glow = 1 },
}

-- Turning the arcs by uneven steps makes them flicker. They have no front, so one heading serves.
local CRACKLE = {
  idle = {
    frames = 4,
    seconds = 0.2,
    keys = {
      { time = 0, bones = { arcs = { turn = { 0, 0, 0 } } } },
      { time = 0.25, bones = { arcs = { turn = { 70, 20, 100 } } } },
      { time = 0.5, bones = { arcs = { turn = { -50, 60, 30 } } } },
      { time = 0.75, bones = { arcs = { turn = { 130, -40, -70 } } } },
    },
  },
}

missile.define("spark", { headings = { 0 }, clips = CRACKLE, materials = SPARK }, function(body)
  local dice = Dice.new(8)
  body:bone("arcs", nil, { 0, 0, 0 })
  body:ball("core", { 0, 0, 0 }, 0.075)
  body:around(7, function(arc)
    body:within({ turn = { dice:between(0, 180), (arc % 3 - 1) * 50, 0 } }, function()
      local first, second = { 0.17, 0.06, 0 }, { 0.2, -0.04, 0.03 }
      body:limb("core", { 0, 0, 0 }, first, 0.018, 0.012)
      body:limb("arc", first, second, 0.012)
      body:limb("arc", second, { dice:between(0.3, 0.4), 0.03, 0 }, 0.012, 0.003)
    end)
  end)
end)

local GREAT =
  { shaft = { color = "#6c2028", bump = 0 }, feather = { color = "#ff8090", bump = 0, glow = 0.4 } }

missile.define("great_arrow", { outline = true, materials = GREAT }, function(body)
  body:limb("shaft", { -0.75, 0, 0 }, { 0.3, 0, 0 }, 0.03)
  body:blade("edge", { 0.42, 0, 0 }, { 0.06, 0.13, 0.22 }, AHEAD)
  body:sheet("feather", { -0.35, 0, 0 }, { -0.8, 0.14, 0 }, { -0.8, -0.14, 0 })
  body:sheet("feather", { -0.35, 0, 0 }, { -0.8, 0, 0.14 }, { -0.8, 0, -0.14 })
end)

local WHIRL = {
  idle = {
    frames = 4,
    seconds = 0.12,
    keys = {
      { time = 0, bones = { hub = { turn = { 0, 0, 0 } } } },
      { time = 0.75, bones = { hub = { turn = { 0, 0, 90 } } } },
    },
  },
}
local AMETHYST = { amethyst = { color = "#b898ff", bump = 0, gloss = 1, glow = 0.55 } }

missile.define("whirling_blade", { headings = { 0 }, clips = WHIRL, materials = AMETHYST }, function(body)
  body:bone("hub", nil, { 0, 0, 0 })
  body:ring("amethyst", { 0, 0, 0 }, 0.08, 0.025)
  body:around(3, function()
    body:curve("amethyst", { 0.08, 0, 0 }, { 0.3, 0.02, 0 }, { 0.3, 0.22, 0 }, 0.05, 0.005)
  end)
end)

local SOUL =
  { soul = { color = "#a0ffe0", glow = 0.9 }, soul_fire = { color = "#e8fff8", stain = "#18c8a0" } }

missile.define("soul", { headings = { 0 }, clips = missile.flutter(), materials = SOUL }, function(body)
  body:ball("soul", { 0, 0, 0 }, 0.08)
  body:ball("soul_fire", { 0, 0, 0.08 }, { 0.15, 0.15, 0.24 }).role = "flame"
end)
