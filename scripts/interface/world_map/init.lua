-- The world gate's menu, as a map of the lands. It answers the same menu that a list would.

local buttons = require("interface.kit.buttons")
local chart = require("interface.chart")
local click_guard = require("interface.kit.click_guard")
local defs = require("lib.defs")
local drawing = require("interface.world_map.drawing")
local layout = require("interface.kit.layout")
local lazy = require("lib.lazy")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local ABOUT_LOOK = { size = 13, color = "#c8bfae" }
local HAZARD_LOOK = { size = 13, color = theme.BAD }

local world_map = {}

---@type fun(): exile.Land[]
local all_lands = lazy(function()
  local lands = defs.list("land")
  table.sort(lands, function(a, b)
    local first, second = exile.get.zone(a.zone).level or 0, exile.get.zone(b.zone).level or 0
    return first < second or first == second and a.id < b.id
  end)
  return lands
end)

---The land that the player has picked since the map was opened, and the frame on which it was last drawn.
---@type string?, integer
local selected_id, last_frame = nil, -1

---Whether the open menu is the world gate's.
---@param view exile.Summary
---@return boolean
function world_map.is_wanted(view)
  local shown, menu = view.shown.base_world_map, view.menu
  return shown ~= nil
    and menu ~= nil
    and shown.title == menu.title
    and #shown.lands == #menu.choices
    and all_lands()[1] ~= nil
end

---@param land exile.Land
---@param at exile.Point
---@param size number
---@param is_open boolean
---@param room base.Box
local function draw_land(land, at, size, is_open, room)
  local landmark = defs.find("prop", exile.get.biome(exile.get.zone(land.zone).biome).monument)
  if land.id == selected_id then
    chart.glow(at, size * (0.95 + 0.05 * math.sin(screen.time * 4)), "#fff0b0f0")
  end
  ui.picture({
    model = landmark and landmark.model or "icon_scroll",
    x = at.x,
    y = at.y - size * 0.1,
    size = size,
    color = is_open and "#ffffff" or "#40302070",
  })
  local width = math.min(ui.text_width(land.name, 13, "display") + 16, room.width / 3)
  local x = math.max(room.x, math.min(at.x - width / 2, room.x + room.width - width))
  local label = layout.box(x, math.min(at.y + size * 0.38, room.y + room.height - 17), width, 17)
  if is_open then
    skin.ribbon(label, "#1c1008d8")
    text.label(
      layout.inset(label, 4, 0),
      land.name,
      { size = 13, face = "display", align = "center", color = "#f6e2ae" }
    )
  end
end

---@param box base.Box
---@param choice { label: string, note: string }
---@param index integer
local function draw_choice(box, choice, index)
  local is_clicked = buttons.button(box, "", { selected = choice.note ~= "" })
  local name, note = unpack(layout.rows(layout.inset(box, 8, 4), { "*", choice.note ~= "" and 14 or 0 }, 0))
  text.label(name, choice.label, { align = "center" })
  if choice.note ~= "" then
    text.label(note, choice.note, { size = 12, align = "center", color = theme.GOLD })
  end
  -- The second click of a double click that opens the map must not pick from it.
  if screen.frame > last_frame + 1 and screen.device ~= "gamepad" and ui.is_hovered(box) then
    click_guard.block(box)
  elseif is_clicked then
    ui.choose(index)
  end
end

---@param view exile.Summary
---@param window_box base.Box What is in view of the scrolled list.
---@param next_row fun(height: number): base.Box
---@param land string|false The choices of which land.
local function draw_choices(view, window_box, next_row, land)
  for index, choice in ipairs(view.menu.choices) do
    if view.shown.base_world_map.lands[index] == land and not choice.disabled then
      local box = layout.inset(next_row(layout.target(choice.note ~= "" and 44 or 32) + 4), 0, 2)
      if box.y + box.height > window_box.y and box.y < window_box.y + window_box.height then
        draw_choice(box, choice, index)
      end
    end
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_details(view, box)
  scroll.stack("world_map", box, function(next_row, width)
    local land = defs.find("land", selected_id)
    if land then
      local hazard = defs.find("hazard", land.hazard)
      text.heading(next_row(26), land.name, { size = 18 })
      text.paragraph(next_row(text.height(land.about, width, ABOUT_LOOK) + 4), land.about, ABOUT_LOOK)
      if hazard then
        text.paragraph(next_row(text.height(hazard.about, width, HAZARD_LOOK) + 6), hazard.about, HAZARD_LOOK)
      end
      draw_choices(view, box, next_row, land.id)
      skin.divider(next_row(12))
    end
    draw_choices(view, box, next_row, false)
  end)
end

---@param view exile.Summary
function world_map.draw(view)
  local lands, is_open, open = all_lands(), {}, 0
  for index, choice in ipairs(view.menu.choices) do
    local id = view.shown.base_world_map.lands[index]
    is_open[id] = is_open[id] or not choice.disabled
  end
  for index, land in ipairs(lands) do
    open = is_open[land.id] and index or open
  end
  if screen.frame > last_frame + 1 then
    selected_id = lands[open] and lands[open].id
  end
  local room, is_closed = window.centered(
    "menu",
    1000,
    screen.is_upright and 700 or 520,
    { title = view.menu.title, closable = true }
  )
  local sheet, details = chart.split(room, 230)
  local paper = layout.inset(sheet, 10)
  local size = math.floor(math.sqrt(paper.width * paper.height) * 0.125)
  local positions = {}
  for index, land in ipairs(lands) do
    positions[index] = chart.position(layout.inset(paper, size * 0.4), land.at)
  end
  skin.parchment(sheet)
  scroll.clipped(paper, drawing.draw, paper, lands, positions, open)
  for index, land in ipairs(lands) do
    draw_land(land, positions[index], size, is_open[land.id] == true, paper)
  end
  local picked = lands[chart.pick(paper, positions, size) or 0]
  selected_id = picked and is_open[picked.id] and picked.id or selected_id
  draw_details(view, details)
  last_frame = screen.frame
  if is_closed then
    ui.choose(nil)
  end
end

return world_map
