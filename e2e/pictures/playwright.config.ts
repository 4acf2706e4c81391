import { defineConfig } from '@playwright/test'
import tests from '../playwright.config'

export default defineConfig({ ...tests, testMatch: '*.draw.ts', outputDir: '../../test-results' })
