-- Finishes recolour a model by what its materials are for: metal, trim, body and gem.

local finishes = {}

---@type table<string, { metal: string, trim: string, body: string, gem: string }>
finishes.COLORS = {
  black = { metal = "#565a70", trim = "#a8a8b8", body = "#403a44", gem = "#ff4838" },
  blood = { metal = "#a03030", trim = "#e0b060", body = "#682024", gem = "#ff3040" },
  bone = { metal = "#d8ccb0", trim = "#8c7048", body = "#b0a080", gem = "#ffd070" },
  bronze = { metal = "#c08c48", trim = "#58907c", body = "#80542c", gem = "#58e0b0" },
  ember = { metal = "#70483c", trim = "#ff9030", body = "#8c3818", gem = "#ff7818" },
  frost = { metal = "#98c8e8", trim = "#e8f8ff", body = "#4878b0", gem = "#78d8ff" },
  gilded = { metal = "#f0c458", trim = "#fff0c8", body = "#a87c30", gem = "#ffe890" },
  shadow = { metal = "#6c5890", trim = "#c8b0f0", body = "#4c3070", gem = "#c868ff" },
  silver = { metal = "#e0e8f4", trim = "#8ca0c8", body = "#a0a8b8", gem = "#b8e0ff" },
  spirit = { metal = "#68a8a0", trim = "#c8f0e0", body = "#30645c", gem = "#50f0c8" },
  steel = { metal = "#a4aec0", trim = "#c8a058", body = "#8c94a4", gem = "#8c98a8" },
  storm = { metal = "#505c98", trim = "#f4e060", body = "#384078", gem = "#fff070" },
  venom = { metal = "#587850", trim = "#b0c860", body = "#406030", gem = "#98f040" },
}

---@type table<string, string>
local ROLES = {}
for role, names in pairs({
  metal = "plate steel edge iron black_steel mail",
  trim = "gold bronze hem cuff binding plume",
  body = "hide wool ash ebony tan yew azure violet forest linen sacking crimson",
  gem = "ruby jewel orb draught cyan_glow ember_glow gold_glow green_glow red_glow purple_glow",
}) do
  for name in names:gmatch("%S+") do
    ROLES[name] = role
  end
end

---@generic T: table
---@param source T
---@return T
local function copy(source)
  local copied = {}
  for key, value in pairs(source) do
    copied[key] = value
  end
  return copied
end

---@param color string
---@return string
local function darkened(color)
  return "#"
    .. color:sub(2):gsub("..", function(channel)
      return ("%02x"):format(math.floor(tonumber(channel, 16) * 0.6))
    end)
end

---A copy of a model in a finish.
---@param model exile.ModelFields
---@param finish string
---@return exile.ModelFields
function finishes.apply(model, finish)
  local refinished = copy(model)
  refinished.parts, refinished.materials = copy(model.parts), copy(model.materials)
  for name, material in pairs(model.materials) do
    local color = finishes.COLORS[finish][ROLES[name]]
    if color then
      refinished.materials[name] = copy(material)
      refinished.materials[name].color = color
      refinished.materials[name].stain = material.stain and darkened(color)
    end
  end
  return refinished
end

return finishes
