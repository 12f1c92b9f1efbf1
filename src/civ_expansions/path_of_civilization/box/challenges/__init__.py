"""The forty-eight challenges. All their figures are printed, but most names are guessed."""

from . import culture, industry, science, spiritual

COMPONENTS = (*culture.COMPONENTS, *science.COMPONENTS, *spiritual.COMPONENTS, *industry.COMPONENTS)
