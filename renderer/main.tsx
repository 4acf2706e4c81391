import { start } from './app/start'
import './styles/index.css'

await start()
