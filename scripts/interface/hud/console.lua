-- Where the globes and the skill bar lie along the bottom of the screen, for a mouse or a gamepad.

local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local styles = require("hero.styles")

local SLOT, SMALL_SLOT, GAP, PADDING = 54, 44, 4, 9
-- The side of a globe's holder at full size, and the share of it that reaches into the screen.
local HOLDER, HOLDER_REACH = 204, 0.82

local console = { GAP = GAP, PADDING = PADDING, EXPERIENCE_HEIGHT = 16 }

---@class base.Console
---@field bar base.Box
---@field tracks number[] # The widths of the slots, and then of the dodge.
---@field holder number # The side of a globe's holder.
---@field lift number # How far above the screen's bottom the holders stand.

---@param view exile.Summary
---@return base.Console
function console.lay_out(view)
  local area = dock.area()
  local main_count = math.min(#view.slots, styles.SLOT_COUNT)
  local small_count = #view.slots - main_count + 1
  local natural = main_count * (SLOT + GAP) + small_count * (SMALL_SLOT + GAP) - GAP
  local is_stacked = area.width < 640
  local room = area.width - 2 * PADDING - (is_stacked and 8 or 2 * HOLDER * HOLDER_REACH * 0.6)
  local scale = math.min(screen.is_short and 0.85 or 1, room / natural)
  local tracks, width = {}, 2 * PADDING - GAP
  for index = 1, main_count + small_count do
    tracks[index] =
      math.max(math.floor(((index <= main_count and SLOT or SMALL_SLOT) + GAP) * scale - GAP), 4)
    width = width + tracks[index] + GAP
  end
  local height = tracks[1] + 2 * PADDING + console.EXPERIENCE_HEIGHT
  local bar =
    layout.box(math.floor(area.x + (area.width - width) / 2), screen.height - height + 2, width, height)
  local holder = is_stacked and 0.6 * HOLDER
    or math.min((area.width - width) / 2 / HOLDER_REACH, HOLDER, screen.height * 0.36)
  return {
    bar = bar,
    tracks = tracks,
    holder = math.floor(holder / 12) * 12,
    lift = is_stacked and height or 0,
  }
end

return console
