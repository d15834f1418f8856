"""The race: everyone answers at their own pace, and their teams move."""
