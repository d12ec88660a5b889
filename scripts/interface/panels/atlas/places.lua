-- The places on the atlas, where the player sets a course.

local chart = require("interface.chart")
local defs = require("lib.defs")
local draw_details = require("interface.panels.atlas.details")
local graph = require("atlas.graph")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local theme = require("interface.theme")

---@type fun(): exile.AtlasMap[]
local places = lazy(function()
  return defs.list("atlas_map")
end)

---@type string?
local selected_id = nil

---@param atlas base.Atlas
---@param place exile.AtlasMap
---@param at exile.Point
---@param size number
local function draw_place(atlas, place, at, size)
  local is_done, is_open = atlas.done[place.id], graph.is_reachable("atlas_map", place, atlas.done)
  local biome = exile.get.biome(exile.get.zone(place.zone).biome)
  local landmark, floor = defs.find("prop", biome.monument), biome.tiles["base:floor"]
  if place.id == atlas.course or place.id == selected_id then
    chart.glow(
      at,
      size * (0.95 + 0.05 * math.sin(screen.time * 4)),
      place.id == atlas.course and "#ff50d0f0" or "#ffffffe0"
    )
  end
  local rim = is_done and "#e8b848" or is_open and "#3a2814" or "#3a281450"
  ui.circle({
    x = at.x,
    y = at.y,
    radius = size / 2,
    color = is_open and floor and floor.base or "#b8a070",
    fade = is_open and "#181008" or nil,
  })
  ui.circle({ x = at.x, y = at.y, radius = size / 2 + 1, hole = size / 2 - (is_done and 3 or 1), color = rim })
  ui.picture({
    model = landmark and landmark.model or "loot_map",
    x = at.x,
    y = at.y - size * 0.06,
    size = size * 0.9,
    color = is_open and "#ffffff" or "#40302060",
  })
  local x, y = at.x + size * 0.4, at.y + size * 0.36
  ui.circle({ x = x, y = y, radius = 9, corners = 16, color = is_done and "#6c4c10" or "#241810" })
  ui.label({ text = tostring(place.tier), literal = true, x = x, y = y, size = 12, align = "center" })
end

---@param atlas base.Atlas
---@param place exile.AtlasMap?
---@return base.Card
local function card_of(atlas, place)
  if not place then
    return {
      { text = "The Atlas" },
      {
        text = "Choose a place and set your course, and every map takes you there. Without a course, maps lead to new places.",
      },
      {
        text = "Clear a place with a map of its tier or higher to gain an atlas point, and to open its neighbours.",
        color = theme.DIM,
      },
    }
  end
  local zone, hazard = exile.get.zone(place.zone), defs.find("hazard", place.hazard)
  local boss = defs.find("monster", zone.boss)
  local card = { { text = zone.name }, { text = exile.get.biome(zone.biome).name, color = theme.DIM } }
  card[#card + 1] = boss and { text = "Boss: " .. boss.name }
  card[#card + 1] = hazard and { text = hazard.about, color = theme.BAD }
  card[#card + 1] = atlas.done[place.id] and { text = "Complete", color = theme.GOOD }
    or { text = ("A map of tier %d or higher completes it."):format(place.tier), color = theme.GOLD }
  return card
end

---@param atlas base.Atlas
---@param box base.Box
return function(atlas, box)
  local sheet, details = chart.split(box, 190)
  local is_turned = sheet.height > sheet.width
  local size =
    math.floor(math.min(math.max(sheet.width, sheet.height) / 12.5, math.min(sheet.width, sheet.height) / 6))
  local room = layout.inset(sheet, size * 0.7 + 12)
  local positions = {}
  skin.parchment(sheet)
  for index, place in ipairs(places()) do
    positions[index] = chart.position(room, place.at, is_turned)
    for _, other in ipairs(place.links) do
      local is_travelled = atlas.done[place.id] or atlas.done[other]
      local to = chart.position(room, exile.get.atlas_map(other).at, is_turned)
      chart.dashed_line(
        positions[index],
        to,
        is_travelled and "#8c1c10" or "#3a281460",
        is_travelled and 2.4 or 1.4
      )
    end
  end
  for index, place in ipairs(places()) do
    draw_place(atlas, place, positions[index], size)
  end
  local picked = places()[chart.pick(sheet, positions, size) or 0]
  selected_id = picked and picked.id or selected_id
  local place = defs.find("atlas_map", selected_id)
  local is_course = place and place.id == atlas.course
  local label = place and (is_course and "Clear the course" or "Set the course")
  if
    draw_details(
      details,
      card_of(atlas, place),
      label,
      place and not graph.is_reachable("atlas_map", place, atlas.done)
    )
  then
    ui.request("base_set_course", { place = not is_course and selected_id or nil })
  end
end
