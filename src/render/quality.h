#pragma once

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;
